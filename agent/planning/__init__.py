"""From a treatment to a prescription that is proposed, edited and signed."""
