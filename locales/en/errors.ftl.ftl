rule_error-territory_taken = That spot is already part of location { $location }. If it should be a territory of its own, first draw the line between them with Divide.
rule_error-no_line_there = The site sees no dividing line there. Tap right on the line.
rule_error-line_is_border = That line is the border between two locations. To join them, first remove one under Edit.
rule_error-no_dividing_line = A line needs from 2 to { $most } points.
rule_error-no_outline = An outline needs from 3 to { $most } corners, with some land between them.
rule_error-too_many_marks = The picture has as many corrections as the site can keep. Undo or erase some.
rule_error-map_not_whole = For that, every location must be reachable, and every border two-way. See “Worth a look”.
