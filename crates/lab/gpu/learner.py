"""What has been learnt so far, and the steps that improve it. The rows are changes to those of the base."""

import torch
from torch.nn import functional

import factors
from device import LANES
from network import MOST_OUTPUT, ONE, POLICY_ONE, ROWS, WIDTH, Network, whole
from self_play import SelfPlay

BATCH, POLICY_BATCH = 32_768, 4096
LIST = 112
POLICY_RATE = 0.003
# Each step moves the average of the weights this far toward them.
AVERAGING = 0.02


class Learner:
    def __init__(self, base: Network, play: SelfPlay, rate: float) -> None:
        self.play, self.base, self.factors = play, base.rows, factors.by_row()
        self.is_input = self.factors[:, :1] > 0
        self.own, self.shared = torch.zeros(ROWS, WIDTH), torch.zeros(int(self.factors.max()) + 1, WIDTH)
        self.bias, self.output, self.tempo = (
            part.clone().requires_grad_() for part in (base.bias, base.output, base.tempo)
        )
        self.policy = base.policy.clone()
        # It plays better than the weights themselves, which each step shakes.
        self.average = Network(**{part: weights.clone() for part, weights in vars(base).items()})
        # An input's own row has less evidence than a shared one, so it moves more slowly and decays sooner.
        self.optimiser = adamw(
            ([self.own], rate / 2, 0.4),
            ([self.shared, self.bias], rate, 0.04),
            ([self.output, self.tempo], rate * play.scale, 0),
        )
        self.policy_optimiser = adamw(([self.policy], POLICY_RATE, 0.03))

    def teach_evaluation(self, picks: torch.Tensor, pace: float) -> None:
        """One step, at the share `pace` of the highest rate."""
        network = Network(self.rows(), self.bias, self.output, self.tempo, self.policy)
        lists, sums, loss = self.forward(network, picks)
        by_sum, self.bias.grad, self.output.grad, self.tempo.grad = torch.autograd.grad(
            loss, [sums, self.bias, self.output, self.tempo]
        )
        self.own.grad, self.shared.grad = torch.zeros_like(self.own), torch.zeros_like(self.shared)
        self.play.kernels.launch(
            "spread_gradient", 2 * len(picks), WIDTH // 4, lists, by_sum * ONE, self.own.grad
        )
        for column in self.factors.T:
            self.shared.grad.index_add_(0, column, self.own.grad)
        self.shared.grad[0] = 0
        step(self.optimiser, pace)
        self.output.data.clamp_(-MOST_OUTPUT, MOST_OUTPUT)
        for part in "rows", "bias", "output", "tempo":
            getattr(self.average, part).lerp_(getattr(network, part).detach(), AVERAGING)

    def teach_policy(self, picks: torch.Tensor, pace: float) -> None:
        self.try_policy(picks)
        step(self.policy_optimiser, pace)
        self.average.policy.lerp_(self.policy.clamp_(-127 / POLICY_ONE, 127 / POLICY_ONE), AVERAGING)

    def try_policy(self, picks: torch.Tensor) -> torch.Tensor:
        """The mean cross-entropy, and the share of the best moves that it puts first. It leaves the gradient."""
        totals, self.policy.grad = torch.zeros(2), torch.zeros_like(self.policy)
        samples = self.play.for_policy.samples
        self.play.kernels.launch(
            "policy_gradient", len(picks), LANES, samples, picks, self.policy, self.policy.grad, totals
        )
        return totals / len(picks)

    def rows(self) -> torch.Tensor:
        merged = (
            functional.embedding_bag(self.factors, self.shared, mode="sum").add_(self.base).add_(self.own)
        )
        return merged.mul_(self.is_input)

    def forward(
        self, network: Network, picks: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """The samples' inputs, their sums, and the loss. The rows are rounded as in a file, so it learns to bear that."""
        play, count = self.play, len(picks)
        lists, targets = torch.empty(count, 2, LIST, dtype=torch.int16), torch.empty(count)
        play.kernels.launch(
            "list_inputs", count, LANES, play.network, play.for_evaluation.samples, picks, lists, targets
        )
        sums = torch.empty(count, 2, WIDTH, requires_grad=True)
        play.kernels.launch(
            "sum_rows", 2 * count, WIDTH // 4, lists, whole("rows", network.rows).char(), sums
        )
        layer = torch.add(network.bias, sums, alpha=1 / ONE).clamp(0, 1).square()
        scores = layer.flatten(1) @ network.output + network.tempo
        return lists, sums, functional.binary_cross_entropy_with_logits(scores / play.scale, targets)


def adamw(*groups: tuple[list[torch.Tensor], float, float]) -> torch.optim.AdamW:
    """Each group has its weights, their highest rate and their decay."""
    settings = [
        {"params": weights, "highest": rate, "weight_decay": decay} for weights, rate, decay in groups
    ]
    return torch.optim.AdamW(settings, eps=1e-12, fused=True)


def step(optimiser: torch.optim.AdamW, pace: float) -> None:
    for group in optimiser.param_groups:
        group["lr"] = pace * group["highest"]
    optimiser.step()
