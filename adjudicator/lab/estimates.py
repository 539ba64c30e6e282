"""Averages and shares, each with its 95% interval."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)
Estimate = dict[str, float]
"""`mean`, and the `low` and `high` ends of its interval."""


def share(successes: float, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1 and with few trials."""
    mean, pull = successes / trials, Z * Z / trials
    middle = (mean + pull / 2) / (1 + pull)
    half = Z * sqrt(max(0.0, mean * (1 - mean)) / trials + pull / (4 * trials)) / (1 + pull)
    return _estimate(mean, max(0.0, middle - half), min(1.0, middle + half))


@dataclass(slots=True)
class Average:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    def estimate(self) -> Estimate:
        """The normal interval. One value alone has no spread to go by."""
        mean = self.total / self.count
        variance = max(0.0, self.squares - self.total * mean) / max(1, self.count - 1)
        half = Z * sqrt(variance / self.count)
        return _estimate(mean, mean - half, mean + half)

    def as_share(self) -> Estimate:
        return share(self.total, self.count)


def _estimate(mean: float, low: float, high: float) -> Estimate:
    return {"mean": round(mean, 6), "low": round(low, 6), "high": round(high, 6)}
