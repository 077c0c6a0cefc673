title: A convolution
kind: backward
solution: ../../reference/windows.py
forward: conv2d
answer: conv2d_backward
points: {dx: 4, dw: 3, db: 1}
hints:
  - Keep the loops of the forward pass. At each position, the layer is a linear one whose input is that window.
  - Each output's gradient, times the filter, belongs to the window that it saw. Times the window, it belongs to the filter.
  - Collect the gradient of the padded image first, adding where windows overlap. Then cut off the border, minding a pad of 0.
mistakes:
  - id: overwritten-gradient
    replace: "dpadded[seen] +="
    with: "dpadded[seen] ="
    says: Where windows overlap, a pixel keeps only the gradient from the last of them.
    try: In the prompt's example, the middle pixel lies in two windows. Print its gradient after each.
  - id: overwritten-gradient
    replace: "dw +="
    with: "dw ="
    says: Your dw holds the last position's share alone.
    try: The same filter is used at every position. What becomes of the earlier shares in your loop?
  - id: wrong-index
    replace: "signal, w)"
    with: "signal, w[:, :, ::-1, ::-1])"
    says: Your dx lays the filter over each window turned by half a turn.
    try: The filter is flipped only if you write dx as a convolution over dout. Which weight multiplied a window's first pixel?
  - id: wrong-index
    replace: "window(i, j, KH, KW, stride), dout"
    with: "window(i, j, KH, KW, 1), dout"
    says: Your windows move one pixel at a time, whatever the stride is.
    try: With a stride of 2, write down the pixels that the second output sees in the forward pass, and in your backward pass.
  - id: wrong-index
    replace: "dpadded[:, :, pad : pad + H, pad : pad + W]"
    with: "dpadded[:, :, :H, :W]"
    says: Your dx is shifted by the padding.
    try: With a pad of 1, where in the padded image does the first pixel of x lie?
  - id: wrong-shape
    replace: "dpadded[:, :, pad : pad + H, pad : pad + W]"
    with: "dpadded[:, :, pad:-pad, pad:-pad]"
    says: With no padding, your dx is empty.
    try: Try the slice that cuts off your border on a short list, with a pad of 0. What is −0?
  - id: wrong-scale
    replace: "dout.sum(axis=(0, 2, 3))"
    with: "dout.mean(axis=(2, 3)).sum(axis=0)"
    says: You take the mean of a bias's gradient over the positions.
    try: Raise one bias by 1. How many outputs move, and by how much each?
  - id: overwritten-gradient
    replace: 'dpadded[seen] += np.einsum("nf,fchw->nchw", signal, w)'
    with: 'dpadded[seen] = np.einsum("n,chw->nchw", signal[:, -1], w[-1])'
    says: A pixel keeps only the gradient from the last filter, in the last window that saw it.
    try: Every filter sees a pixel, and so may several windows. Print one pixel's gradient after each turn of your loops.
also_right:
  - file: loops.py
  - file: by_offset.py
equivalent:
  - {replace: "H + 2 * pad", with: "H + 3 * pad", because: No window reaches the extra rows of zeros.}
  - {replace: "W + 2 * pad", with: "W + 3 * pad", because: No window reaches the extra columns of zeros.}
