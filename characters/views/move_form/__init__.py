"""The form for a move, as plain data that `moves/form/` draws. It knows nothing of where the move is stored."""
