format: 1
name: Dr No
cards:
  - name: Dr No
    type: Villain
    notes: DL = 5
    flavor: A courteous host, up to a point
  - name: Professor Dent
    type: Enemy
    notes: To Activate, you must have a Trap in your DP
  - name: Tarantula
    type: Trap
    notes: WA Opponent loses 1 AP next Turn
    flavor: Lie very still
  - name: Miss Taro
    type: Enemy
    notes: Femme Fatale
  - name: The Photographer
    type: Enemy
    notes: WA discard any card OTL
  - name: Judo
    type: Action
    flavor: The bigger they come
  - name: Buried in Bird Guano
    type: Trap
    notes: No Villain may be activated while this card is OTL
  - name: Boiling Hot Radioactive Water
    type: Trap
    notes: When in DP worth 2 cards when activating Villain
  - name: Metallic Hands
    type: Special
    notes: While OTL all Villains OTL get DL +1
  - name: Jamaica
    type: Location
    flavor: The morning report never came
  - name: Three Blind Mice
    type: Enemy
  - name: Quarrel
    type: Ally
    flavor: Knows every reef by name
  - name: Investigate Murder
    type: Special
    notes: Gain 3 AP for this turn
  - name: Sunbeam Alpine
    type: Vehicle
    tags: [car]
    notes: Get +1 AP while in your RA
  - name: Dragon Tank
    type: Enemy
    notes: WA you may treat it like a Vehicle card
  - name: Walther PPK 7.65mm
    type: Gadget
    notes: Cannot be used to Activate Traps
  - name: Piranah Pool
    type: Trap
    notes: WA you may discard target Villain on the Line
  - name: Honey Ryder
    type: Woman
    notes: Get +1 AP while in your RA. Worth 2 cards in your SP
  - name: Sylvia Trench
    type: Woman
    notes: WA put her immediately into your SP
  - name: Private Army
    type: Enemy
    notes: To Activate, Requires 2 cards to be Discarded
  - name: Secret Laboratory
    type: Enemy
    notes: WA move Pawn to any card
  - name: Sabotage US space Program
    type: Plot
    notes: DL = 3
  - name: Alligator Pond
    type: Trap
    notes: It costs 1 extra AP to move past this card
