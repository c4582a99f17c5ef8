# For the speed benchmark: rules of many kinds, such as authors write.
name: Moonraker
cards:
  - {name: Hugo Drax, type: Villain, notes: DL = 5. This card costs 1 less card to activate for each Gadget in your RA}
  - {name: Orchid Toxin, type: Plot, notes: DL = 4. Worth 1 extra point if you have a Villain in your MP}
  - {name: Hijack the Shuttle, type: Plot, notes: DL = 2}
  - {name: Chang, type: Enemy, notes: Can only be activated by discarding an Ally}
  - {name: Jaws in Rio, type: Enemy, notes: "While OTL, Gadgets cost 2 AP to activate"}
  - {name: Sniper in the Trees, type: Enemy, notes: WA an opponent must discard an Ally from his RA}
  - {name: Centrifuge, type: Trap, notes: WA shuffle the Line}
  - {name: Python Pool, type: Trap, notes: "While OTL, cards adjacent to this card cost 1 extra AP to activate"}
  - {name: Holly Goodhead, type: Woman, notes: Cannot be stolen}
  - {name: Corinne Dufour, type: Woman, notes: WA look at the top 3 cards of the deck}
  - {name: Manuela, type: Ally, notes: "Whenever you activate a Location, gain 1 AP"}
  - {name: Space Marines, type: Ally, notes: Discard to discard an Enemy OTL}
  - {name: Wrist Dart, type: Gadget, notes: "Once per game, gain 2 AP"}
  - {name: Safe Cracker, type: Gadget, notes: WA steal an Action}
  - {name: Gondola, type: Vehicle, tags: [boat], notes: Your first move each turn is free}
  - {name: Hang Glider, type: Vehicle, notes: Does not count toward your Vehicle limit}
  - {name: Free Fall, type: Action, notes: Use only vs Traps}
  - {name: Glass Museum, type: Location, notes: WA discard the End card}
  - {name: Carnival, type: Special, notes: "WA flip a coin. If heads, gain 2 AP. If tails, lose 1 AP next turn"}
  - {name: Radar Jammer, type: Special, notes: WA Enemies cost 1 less AP to activate until the end of your next turn}
