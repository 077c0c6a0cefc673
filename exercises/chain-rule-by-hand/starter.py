# u = a * b,  v = u - c,  L = v * a,  at a = 3, b = 4, c = 5.
# TODO: work the graph on paper, and put a number in place of each None.

L = None

dL_dv = None
dL_du = None
dL_dc = None
dL_db = None
dL_da = None
