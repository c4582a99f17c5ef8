format: 1
name: Basic
cards:
  - name: Ian Flemming
    type: Special
    notes: WA replace it with any other card OTL
  - name: Q
    type: Special
    notes: WA Put all Gadget cards OTL IYRA
    flavor: Sign here, and here, and bring it back in one piece
  - name: M
    type: Special
    notes: WA Get an extra turn after this one
    flavor: Your leave is cancelled
  - name: Coitus Interruptus
    type: Special
    notes: WAOMD a card from his SP
  - name: Narrow Escape
    type: Action
    notes: Use only vs Trap
  - name: Detective Work
    type: Action
    notes: When Discarded gain 2 AP for this turn
  - name: Disguised Assassin
    type: Enemy
  - name: Cyanide Tablet
    type: Special
    notes: WA discard target Enemy Agent
  - name: Miss Moneypenny
    type: Woman
    notes: Does not cost an AP to Activate
  - name: SPECTRE
    type: Villain
    notes: DL = 5. All Plots in play are DL+1
  - name: Ernst Stavro Blofeld
    type: Villain
    notes: DL = 5. Other Villains OTL must be activated first
  - name: Captured
    type: Special
    notes: WAOMD all Aid cards in his RA
  - name: Master Mind
    type: Special
    notes: WA rearrange the positions of all the cards OTL
  - name: Double Cross
    type: Special
    notes: WAOMD 1 random card from his MP
  - name: Rendezvous
    type: Location
    notes: WA steal 1 card from opponents RA
  - name: Interrogation
    type: Special
    notes: Look at next 5 cards in the deck
  - name: Charm
    type: Action
    notes: Discard to put any Woman OTL IYRA
  - name: Beretta 9mm
    type: Gadget
    notes: Cannot be used to Activate Traps
  - name: Witticism
    type: Action
    flavor: Best served dry
  - name: Ultimatum
    type: Plot
    notes: DL = 3
    flavor: You have until noon
  - name: British Secret Service
    type: Special
    notes: WA Put all Ally cards OTL IYRA
  - name: Casino
    type: Special
    notes: WA discard all cards OTL
    flavor: The house clears the felt
  - name: Improvisation
    type: Action
    flavor: There was a plan, earlier
  - name: Quick Wit
    type: Action
  - name: Encyclopedic Knowledge
    type: Action
  - name: Turn the Tables
    type: Action
    flavor: It seemed rude not to
  - name: Rescue
    type: Special
    notes: WA put an Ally or Woman in discard IYRA
  - name: Car Chase
    type: Enemy
  - name: Modified Sports Car
    type: Vehicle
    tags: [car]
    notes: Get +1 AP while in your RA
  - name: Blueprints
    type: Gadget
    notes: WA get 2 extra AP next turn
  - name: Thugs
    type: Enemy
    flavor: Paid by the hour
  - name: Exotic Location
    type: Location
    flavor: All on expenses
  - name: Death Trap
    type: Trap
    flavor: Slow, costly and unattended
  - name: Bond Girl
    type: Woman
  - name: MI6 Agent
    type: Ally
  - name: Fisticuffs
    type: Action
  - name: CIA Colleague
    type: Ally
  - name: Helicopter
    type: Vehicle
  - name: Prop Plane
    type: Vehicle
  - name: Hi-Tech Device
    type: Gadget
