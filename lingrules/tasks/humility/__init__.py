"""The dataset that Guo et al. published. The task itself is data, in lexicons/humility."""
