import numpy as np


class CrossEntropy:
    def forward(self, A, Y):
        """The mean over the batch. A holds scores, and each row of Y is one-hot."""
        exponentials = np.exp(A - A.max(axis=1, keepdims=True))
        ### BEGIN SOLUTION
        self.P, self.Y = exponentials / exponentials.sum(axis=1, keepdims=True), Y
        return -np.sum(Y * np.log(self.P)) / len(A)
        ### END SOLUTION

    def backward(self):
        ### BEGIN SOLUTION
        return (self.P - self.Y) / len(self.Y)
        ### END SOLUTION
