format: 1
name: From Russia with Love
cards:
  - name: Orient Express
    type: Special
    notes: WA move Pawn to any Enemy Agent card OTL
    flavor: Dinner is served after the border
  - name: Steal Decoding Machine
    type: Plot
    notes: DL = 2
  - name: Motor Boat Fleet
    type: Enemy
    notes: Can only be Activated by discarding a Vehicle
  - name: Red Grant
    type: Enemy
    flavor: Always one carriage behind
  - name: Rosa Klebb
    type: Enemy
    flavor: Mind her step
  - name: Kronsteen
    type: Enemy
    notes: All players have 1 less AP while this card OTL
    flavor: Six moves ahead, and bored
  - name: Krilencu
    type: Enemy
  - name: Gypsy Fighting Girls
    type: Ally
  - name: Defector
    type: Special
    notes: WA put Enemy OTL into your RA (becomes ally)
  - name: Tatiana Romanova
    type: Woman
    notes: Get +1 AP while in your RA
  - name: Turkey
    type: Location
  - name: Wrist Watch Garrote
    type: Gadget
    notes: Use only vs Enemy
  - name: Attaché Case
    type: Gadget
    notes: WA put Gadget in discard IYRA
  - name: Tear Gas Cartridge
    type: Gadget
    notes: Use only vs Enemy
  - name: Venice
    type: Location
    flavor: No roads, no roadblocks
  - name: Morzeny
    type: Enemy
    notes: While OTL other Enemies cost 2 AP to activate
  - name: Kerim Bey
    type: Ally
    notes: Get +1 AP while in your RA
  - name: Exploding Mine
    type: Trap
  - name: Speed Boat
    type: Vehicle
    tags: [boat]
    notes: Get +1 AP while in your RA
  - name: Flare Gun
    type: Gadget
  - name: Bently Mark IV
    type: Vehicle
    tags: [car]
    notes: Get +1 AP while in your RA
  - name: Folding Sniper’s Rifle
    type: Gadget
    notes: WA put target Enemy OTL into your DP
