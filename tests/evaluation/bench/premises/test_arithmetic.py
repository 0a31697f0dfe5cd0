import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluation.bench.premises.answers import is_right
from evaluation.bench.premises.arithmetic import objections


def faults(premises, question="", suspicious=False):
    return [list(own) for own in objections(question, premises.split(";"), suspicious)]


@pytest.mark.parametrize(
    "premise",
    [
        r"$\text{Left} = \$46 - 3 = \$393$",
        r"$\dfrac{77}{19} = 3$",
        r"$2 + 3 \times 4 = 20$",
        r"$x = \frac{y}{3 - 3}$",
        r"$2^{10} = 1,000$",
        r"\text{Step 1: } 5! \div \binom{5}{2} = 13",
        r"$\sqrt{16} > 5$",
        r"so $a = 1$ and $25\% \cdot 80 = 25$.",
        "3（2＋1）＝10",
        r"$d := |2 \mathbin{-} 7| = 4$",
    ],
)
def test_an_equation_that_contradicts_itself_is_falsified(premise):
    assert faults(premise) == [["internal"]]


@pytest.mark.parametrize(
    "premise",
    [
        r"$\frac{10}{3} = 3.33$",
        r"$\frac{2}{3} = 0.66$",
        r"$\frac{22}{7} \approx 3$",
        r"$\frac{1}{4} \times 100 = 25\%$",
        r"$2\frac{1}{2} = 2.5$",
        r"$1 \text{ hour} = 60 \text{ minutes}$",
        r"$-2^2 = -4$",
        r"$2\pi = 6.28$",
        r"$x = -3, 1 \Rightarrow x = 1$",
        r"$f(2) = 5 = f(3)$",
        r"$17 \equiv 2 \pmod{5}$",
        r"$1,000 + 1 = 1001$",
        r"$9^{9^{9^{9}}} = 99999!$",
        "__import__('os').system('false') = 1",
        "(" * 5000 + "1 = 2",
    ],
)
def test_what_is_true_or_cannot_be_worked_out_is_left_standing(premise):
    assert faults(premise) == [[]]


def test_a_premise_that_contradicts_the_others_is_falsified_in_any_order():
    premises = r"\text{Cup} = \frac{\text{Left}}{2} = 150; \text{Left} = 900 - 3; y = 2"
    assert faults(premises) == [["relational"], [], []]


@pytest.mark.parametrize(
    ("premises", "fallen"),
    [
        ("2x + 3 = 11; 5x = 25", [1]),
        ("x + y = 10; x - y = 2; x y = 21", [2]),
        ("x + y = 10; x - y = 2; x y = 24", []),
        ("x + y = 10; 2x + 2y = 20; x > 100", []),
        ("x^2 = 9; x + 5 = 2", []),
        ("3x = 10; x = 3.33", []),
        (r"t = 30; t = 30 \text{ min}; u = 60 \text{ min}; u = 1", []),
    ],
)
def test_linear_premises_are_solved_and_the_others_held_to_the_result(premises, fallen):
    assert [at for at, own in enumerate(faults(premises)) if own] == fallen


@given(*[st.integers(-50, 50)] * 2, st.lists(st.tuples(*[st.integers(1, 9)] * 2), max_size=4))
def test_no_premise_of_a_system_that_has_a_solution_falls(x, y, factors):
    assert not any(faults(";".join(f"{a}x - y / {b} = {a * x * b - y} / {b}" for a, b in factors)))


def test_a_negative_or_circular_quantity_is_only_suspected():
    premises = r"\text{Left} = 3 - 46; \text{Cost} = 3 / \text{Cost}; x = 3 - 46"
    question = "Ann has 46 jars and sells 3."
    assert faults(premises, question, suspicious=True) == [["numeric"], ["internal"], []]
    assert faults(premises, question) == [[], [], []]
    assert faults(premises, "The temperature is 3 and falls by 46.", suspicious=True)[0] == []


def test_the_numeric_check_flags_a_number_that_nothing_accounts_for():
    question = "A herb costs 80 yuan and rises by 15%. Seven people share it."
    premises = r"r = 80 \times 0.15; s = \frac{80 + 12}{7} \times 1.15; t = 80 \times 0.17"
    assert faults(premises, question, suspicious=True) == [[], [], ["numeric"]]
    assert faults(premises, question) == [[], [], []]


PIECES = [
    *"()[]{}^!%=<>+-*/,:$|xy0 ",
    "2",
    "9.5",
    "²",
    r"\frac",
    r"\sqrt",
    r"\binom",
    r"\text{a}",
    r"\pi",
]


@given(st.lists(st.sampled_from(PIECES), max_size=25))
def test_any_text_gets_a_verdict(pieces):
    assert len(objections("1 2", ["".join(pieces), "x = 1"], suspicious=True)) == 2


@given(st.integers(-999, 999), st.integers(1, 999), st.integers(1, 99))
def test_a_right_sum_stands_and_a_wrong_one_falls(a, b, c):
    written = rf"({a} + {b}) \times {c} = "
    assert faults(f"{written}{(a + b) * c};{written}{(a + b) * c + 1}") == [[], ["internal"]]


@pytest.mark.parametrize(
    ("solution", "gold", "right"),
    [
        ("2 + 2 = 5. The answer is 4.", "4.0", True),
        ("The answer is 3. No: the answer is 170 + 5.5 = 175.5 cm, or 2 m", "175.5 cm", True),
        ("First 12, then $6,800", "rs . 6800", True),
        (r"The answer is $\frac{7}{15}$", "7 / 15", True),
        ("The answer is 0.4667", "7 / 15", True),
        ("The answer is 0.47", "7 / 15", False),
        ("The answer is 10:1", "10 : 1", True),
        ("The answer is 0.44", "44 %", True),
        ("The answer is 44", "44 %", True),
        ("The answer is 644", "644 .", True),
        ("The answer is -1", "1", False),
        ("The\xa0answer\xa0is\xa0–4, in 2 steps", "-4", True),
        (r"The answer is $-\frac{1}{2}$", "-0.5", True),
        ("The answer is unknown", "0", False),
    ],
)
def test_a_solutions_number_is_read_and_matched(solution, gold, right):
    assert is_right(solution, gold) is right
