"""The record of a game, for people to read. It is made from a journal and never changes one."""
