import numpy as np
import pytest

from sleuthlab.painter.reader import networks
from sleuthlab.painter.reader.training.examples import context_examples, examples
from sleuthlab.painter.reader.training.styles import drawn, styles
from sleuthlab.painter.suspects import VARIANTS


def test_every_variant_has_several_styles_that_can_be_drawn():
    rng = np.random.default_rng(0)
    for part, variants in VARIANTS.items():
        for variant in variants:
            assert len(styles()[part][variant]) >= 4
            for style in styles()[part][variant]:
                assert np.isfinite(np.concatenate(drawn(style, rng))).all()


@pytest.mark.parametrize(("source", "posters"), [(examples, 25), (context_examples, 8)])
def test_the_shipped_weights_fit_the_features_that_training_makes_today(source, posters):
    rng = np.random.default_rng(99)
    right = [
        networks.chances(network, features).argmax() == answer
        for _ in range(posters)
        for network, features, answer in source(rng, hold_out=False)
        if network != "sheet"
    ]
    assert np.mean(right) > 0.85
