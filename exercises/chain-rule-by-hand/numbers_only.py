"""As it is copied from paper."""

L = 21.0
dL_dv = dL_du = 3.0
dL_dc = -3.0
dL_db = 9.0
dL_da = 7.0 + 12.0
