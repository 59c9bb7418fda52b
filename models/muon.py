"""The Muon optimiser for convolutions, which learns more from each scene than AdamW does."""

from typing import Any

import torch

MOMENTUM = 0.95
ITERATIONS = 5  # of Newton-Schulz, with Muon's usual coefficients: a rough result does as well as an exact one


class Muon(torch.optim.Optimizer):  # type: ignore[misc]
    """Each step is the momentum, orthogonalised. The rate is the share of their size by which the weights change."""

    def __init__(self, groups: list[dict[str, Any]]) -> None:
        super().__init__(groups, {"lr": 0.0})

    @torch.no_grad()  # type: ignore[untyped-decorator]
    def step(self) -> None:
        layers = [(weights, group["lr"]) for group in self.param_groups for weights in group["params"]]
        momenta = []
        for weights, _ in layers:
            state = self.state[weights]
            state["momentum"] = state.get("momentum", weights.grad).lerp(weights.grad, 1 - MOMENTUM)
            momenta.append(weights.grad.lerp(state["momentum"], MOMENTUM).flatten(1))
        norms = torch.stack([weights.norm() for weights, _ in layers])
        for (weights, rate), step in zip(layers, _orthogonalised(momenta, norms), strict=True):
            weights.sub_(step.reshape(weights.shape), alpha=rate)


def _orthogonalised(matrices: list[Any], norms: Any) -> list[Any]:
    """By Newton-Schulz iteration, all at once: padding with zeros changes nothing. Each comes out with its norm."""
    wide = [matrix.T if len(matrix) > matrix.shape[1] else matrix for matrix in matrices]
    stack = wide[0].new_zeros(len(wide), max(map(len, wide)), max(matrix.shape[1] for matrix in wide))
    windows = [stack[index, : len(matrix), : matrix.shape[1]] for index, matrix in enumerate(wide)]
    for window, matrix in zip(windows, wide, strict=True):
        window.copy_(matrix)
    steps = stack / (stack.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(ITERATIONS):
        gram = steps @ steps.mT
        steps = 3.4445 * steps + (2.0315 * gram @ gram - 4.775 * gram) @ steps
    stack[:] = steps * (norms / (steps.norm(dim=(1, 2)) + 1e-12))[:, None, None]
    return [one if one.shape == matrix.shape else one.T for one, matrix in zip(windows, matrices, strict=True)]
