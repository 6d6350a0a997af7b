"""What a linked phone stores."""
