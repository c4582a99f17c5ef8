# For the speed benchmark: rules of many kinds, such as authors write.
name: Skyfall
cards:
  - {name: Raoul Silva, type: Villain, notes: "DL = 5. To activate, you must have an Ally in your RA"}
  - {name: Leak the List, type: Plot, notes: "DL = 3. While OTL, all Villains OTL get DL +1"}
  - {name: Storm the Hearing, type: Plot, notes: DL = 3}
  - {name: Patrice, type: Enemy, notes: "While OTL, no one may activate Locations"}
  - {name: Casino Guards, type: Enemy, notes: "WA you may pay 1 AP. If you do, put a Trap OTL into your DP"}
  - {name: Komodo Pit, type: Trap, notes: WA each opponent must discard a card from his DP}
  - {name: Runaway Train, type: Trap, notes: When in DP worth 2 cards when activating a Plot}
  - {name: Severine, type: Woman, notes: Worth 2 cards in your SP}
  - {name: Eve, type: Woman, notes: WA put an Action in the discard IYRA}
  - {name: Kincade, type: Ally, notes: "If a card in your DP would be discarded by an opponent, you may discard this card instead"}
  - {name: Mallory, type: Ally, notes: "At the start of your turn, if you have a Vehicle, gain 1 AP"}
  - {name: Palm-Print Pistol, type: Gadget, notes: When Discarded gain 1 point}
  - {name: Tiny Radio, type: Gadget, notes: Discard to move the Pawn to any Villain}
  - {name: Rooftop Bike, type: Vehicle, notes: Get +1 AP while in your RA}
  - {name: Excavator, type: Vehicle, notes: WA swap any 2 cards OTL}
  - {name: Booby Traps, type: Action, notes: May be used twice before being discarded}
  - {name: Resurrection, type: Action, notes: Discard to put an Ally in the discard IYRA}
  - {name: Abandoned Island, type: Location}
  - {name: Word Association, type: Special, notes: "WA choose one: gain 2 AP or steal a Gadget"}
  - {name: Scorched Earth, type: Special, notes: WA discard all Vehicles OTL}
