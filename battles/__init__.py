"""Fights of several rounds: roll for points, spend them blind, exchange harm, decide."""
