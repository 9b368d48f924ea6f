legend-link = A way between two locations
