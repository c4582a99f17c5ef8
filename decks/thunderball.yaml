format: 1
name: Thunderball
cards:
  - name: Nuclear Ransom
    type: Plot
    notes: DL = 5
    flavor: Payment in full, and no haggling
  - name: US Navy Aquaparas
    type: Ally
  - name: Hydofoil Yacht
    type: Vehicle
    tags: [boat]
  - name: Domino
    type: Woman
  - name: Paula Caplan
    type: Woman
  - name: Patricia Fearing
    type: Woman
  - name: Emilo Largo
    type: Villain
    notes: DL = 4
    flavor: A poor loser with a large boat
  - name: Fiona Volpe
    type: Enemy
    notes: WA put in your SP
  - name: Assume Identity
    type: Special
    notes: Discard target Aid card in any RA
  - name: Count Lippe
    type: Enemy
  - name: Quist
    type: Enemy
  - name: BSA Lightning Motorcycle
    type: Vehicle
  - name: Fire Rockets
    type: Gadget
    notes: RV
  - name: Ladislav Kutze
    type: Ally
  - name: Steal Atomic Bombs
    type: Plot
    notes: DL = 3
  - name: Shark Pool
    type: Trap
    flavor: No lifeguard on duty
  - name: Spear Gun
    type: Gadget
  - name: Vargas
    type: Enemy
  - name: Jacques Boitier
    type: Enemy
  - name: Disarm Foe
    type: Action
  - name: Electric Chair
    type: Trap
  - name: Pinder
    type: Ally
    flavor: Ask at the back of the shop
  - name: Blackout
    type: Special
    notes: WA put this card into your DP
  - name: Mini-Breathing Device
    type: Gadget
  - name: Geiger Watch
    type: Gadget
  - name: Bell Jet Pack
    type: Vehicle
    flavor: Twenty seconds of dignity
  - name: Underwater Propulsion Unit
    type: Vehicle
  - name: Radioactive Pill
    type: Gadget
    notes: WA put an ally card OTL IYRA
  - name: Mini Flare Device
    type: Gadget
    notes: WA put an ally card OTL IYRA
  - name: Mink Glove
    type: Special
    notes: WA Steal or put a Woman OTL IYRA
  - name: Scalding Water
    type: Action
    notes: Cannot be used to Activate Traps
  - name: Lock in Sauna
    type: Action
    notes: Cannot be used to Activate Traps
