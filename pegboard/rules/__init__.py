"""The rules of cribbage and the game record. Pure: no I/O, clock or Flet."""
