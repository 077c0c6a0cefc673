right: |
  # forwards
  u = 3 * 4
  v = u - 5
  L = v * 3

  # %%
  # local slopes
  dv_du, dv_dc = 1, -1
  du_da = 4
  du_db = 3

  # backwards
  dL_dv = 3
  dL_du = dL_dv * dv_du
  dL_dc = dL_dv * dv_dc
  dL_db = dL_du * du_db
  direct = v
  through_u = dL_du * du_da
  dL_da = direct + through_u
wrong:
- about: Multiplies the two paths.
  slips:
  - replace: direct + through_u
    with: direct * through_u
    at:
    - dL_da = direct * through_u
    kinds:
    - other
- about: Takes u for the direct share of a; gives c only its local slope.
  slips:
  - replace: direct = v
    with: direct = u
    at:
    - direct = u
    kinds:
    - wrong-variable
    - wrong-local-derivative
  - replace: dL_dc = dL_dv * dv_dc
    with: dL_dc = dv_dc
    at:
    - dL_dc = dv_dc
    kinds:
    - upstream-ignored
