"""From the formula multiplied out: L = a²b − ac."""

a, b, c = 3, 4, 5
L = a**2 * b - a * c
dL_da, dL_db, dL_dc = 2 * a * b - c, a**2, -a
dL_du, dL_dv = a, a
