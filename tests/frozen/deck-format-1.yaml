# Format 1, with every key and spelling that it allows. This file never changes.
format: 1
name: Harbour Lights
cards:
  - name: The Harbourmaster
    type: V
    notes: DL = 4
    flavor: Nothing docks without his nod
  - name: 007
    type: ally
    copies: 2
  - Name: Pilot Launch
    Type: Vehicle
    Tags: [Boat, fast]
    Note: Get +1 AP while in your RA
    Flavour: "Two engines: one for show"
  - name: Crane Driver
    type: Enemy Agent
    tag: docker
    notes: >
      When Activated, put target Enemy
      on the Line into your Danger Pile
  - {"name": "Fog", "type": "T", "notes": null}
  - name: Auction
    type: Plot
    notes: DL = 2. Everyone bids cards in secret, and the highest bid takes this one
    table_only: true
