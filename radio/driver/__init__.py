"""The small process that holds PortAudio's streams for the program.

PortAudio calls back for every block of sound, and cannot wait while the program is busy or frozen.
So the callbacks run here, and the program tops up or empties their queues through a pipe. Nothing
in this package imports numpy or the rest of the program, which keeps the process small.
"""
