"""Chat models as labellers. Only this package imports openai."""
