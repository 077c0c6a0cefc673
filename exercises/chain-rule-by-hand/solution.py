a, b, c = 3, 4, 5
u = a * b
v = u - c
L = v * a

dL_dv = a
dL_du = dL_dv
dL_dc = -dL_dv
dL_db = dL_du * a
dL_da = v + dL_du * b
