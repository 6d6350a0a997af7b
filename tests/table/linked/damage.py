"""Hypothesis: JSON that is nearly right."""

from hypothesis import strategies as st

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(-1, 11)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["type", "0", "view", "log", "legal"]), inner, max_size=2)
    ),
    max_leaves=4,
)


def damage(data, value):
    """Replace or remove one part, at any depth."""
    if not (isinstance(value, dict | list) and value) or data.draw(st.integers(0, 7)) == 7:
        return data.draw(JSON)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value = value.copy()
    if data.draw(st.integers(0, 9)) == 9:
        del value[key]
    else:
        value[key] = damage(data, value[key])
    return value
