# The workshop saves here as you type. Comments like this one are kept.
format: 1
name: Night Train
cards:
  - name: The Signalman
    type: Villain
    notes: DL = 4
    flavor: Every line ends where he says
  - name: Switch the Points
    type: Plot
    notes: DL = 2
  - name: Ticket Inspector
    type: Enemy
    notes: When activated, an opponent loses 1 AP next turn
    copies: 3
  - name: Long Tunnel
    type: Trap
    flavor: Ninety seconds of darkness
    copies: 4
  - name: Sleeping-Car Porter
    type: Ally
    notes: When activated, steal a Gadget from an opponent's Ready Area
    copies: 2
  - name: Pocket Timetable
    type: Gadget
    notes: Once per turn, you may look at the top 2 cards of the deck
    copies: 2
  - name: Handcar
    type: Vehicle
    notes: Get +1 AP while this is in your Ready Area
  - name: Emergency Brake
    type: Special
    notes: Discard any card on the Line
    flavor: Penalty for improper use
