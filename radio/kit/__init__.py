"""The paper kit. Only `pdf` and the modules that draw its pages need reportlab."""
