"""Fine-tuned transformers as labellers. Only this package imports torch."""
