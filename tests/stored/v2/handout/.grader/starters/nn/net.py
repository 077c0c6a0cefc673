class Norm:
    def __init__(self):
        self.params = {}

    def loss(self, x):
        # YOUR CODE HERE
        raise NotImplementedError
