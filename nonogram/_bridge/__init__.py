"""The page's way in: operations on JSON, run in slices by a scheduler."""
