"""The game for learning agents: PettingZoo's environment for several, and Gymnasium's for one."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"ramz.env needs {error.name}, which is missing; install Ramz with its extra: ramz[rl]",
        name=error.name,
    ) from None

from ramz.env.multi_agent import ACTIONS, RamzEnv, actions_for, env, raw_env
from ramz.env.single_agent import DECLARE_LIKELIEST, AssistedEnv, SingleAgentEnv

__all__ = [
    "ACTIONS",
    "DECLARE_LIKELIEST",
    "AssistedEnv",
    "RamzEnv",
    "SingleAgentEnv",
    "actions_for",
    "env",
    "raw_env",
]

gymnasium.register("Ramz-v0", "ramz.env:SingleAgentEnv")
gymnasium.register("RamzAssisted-v0", "ramz.env:AssistedEnv")
