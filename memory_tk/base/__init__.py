"""What every layer needs: errors, safe text, translation, safe writing and the data folder."""
