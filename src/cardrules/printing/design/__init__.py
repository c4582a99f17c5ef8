"""How a card looks: one layout, for the PDF and the images alike."""
