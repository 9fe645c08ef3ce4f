"""What all kinds of model share: their folders, their decisions, and the cleaning around them."""
