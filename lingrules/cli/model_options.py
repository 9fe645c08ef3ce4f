"""Every option that a model may take, for the commands that can run any model."""

from lingrules.cli.hf_options import HF_OPTIONS
from lingrules.cli.llm_options import LLM_OPTIONS
from lingrules.cli.options import PROMPTED_OPTIONS, RULE_OPTIONS, THEORETICAL_OPTIONS

ALL = (RULE_OPTIONS, THEORETICAL_OPTIONS, PROMPTED_OPTIONS, HF_OPTIONS, LLM_OPTIONS)
