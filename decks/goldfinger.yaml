format: 1
name: Goldfinger
cards:
  - name: Goldfinger
    type: Villain
    notes: DL = 5
    flavor: Enough is a word for other people
  - name: Oddjob
    type: Enemy
    flavor: Says little, misses less
  - name: Contaminate Fort Knox
    type: Plot
    notes: DL = 3
  - name: Deactivate Bomb
    type: Trap
    notes: When in DP worth 2 cards when activating Plot
  - name: Electrocution
    type: Trap
    notes: WA put Enemy agent OTL into your DP
  - name: Sucked out of Plane
    type: Trap
    notes: When in DP worth 2 cards when activating Villain
  - name: Humiliation
    type: Special
    notes: WA put in your DP
  - name: Pussy Galore
    type: Enemy
    notes: Femme Fatale. Get +1 AP while in your RA
  - name: Flying Circus
    type: Ally
  - name: Gold Paint
    type: Special
    notes: WA discard any Woman card in any RA
  - name: High Speed Car Chase
    type: Enemy
    notes: WA discard any target Vehicle in any RA
  - name: Junkyard Crusher
    type: Trap
    notes: WA discard any target Vehicle in any RA
  - name: Tilly Masterson
    type: Woman
  - name: Mr Solo
    type: Enemy
  - name: Smoke Screen
    type: Gadget
    notes: RQ
  - name: Oil Slick
    type: Gadget
    notes: RQ
  - name: Ejector Seat
    type: Gadget
    notes: RQ
    flavor: For the passenger who will not take a hint
  - name: Homing Device
    type: Gadget
    notes: WA Move Pawn to any Plot or Villain Card
  - name: Laser Beam
    type: Trap
    notes: An Action Card must be discarded to activate
  - name: Seagull Snorkel
    type: Gadget
    notes: Discard from RA to gain 2 AP
  - name: Bonita
    type: Enemy
    notes: Femme Fatale
  - name: Felix Leiter
    type: Ally
    notes: WA put Ally OTL IYRA
    flavor: A friend in every airport
  - name: Lockheed Jet Star Plane
    type: Vehicle
    notes: Discard from RA to move pawn to any Location
  - name: Gold 1937 Rolls-Royce
    type: Vehicle
    tags: [car]
  - name: Aston Martin DB5
    type: Vehicle
    tags: [car]
    notes: Get +1 AP while in your RA
    flavor: The handbook is classified
