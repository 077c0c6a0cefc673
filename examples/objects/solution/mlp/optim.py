class SGD:
    def __init__(self, params, rate, decay):
        self.params, self.rate, self.decay = params, rate, decay

    def step(self, grads):
        """Moves each array of self.params in place. Weight decay adds decay * p to the gradient of p."""
        ### BEGIN SOLUTION
        for p, grad in zip(self.params, grads, strict=True):
            p -= self.rate * (grad + self.decay * p)
        ### END SOLUTION
