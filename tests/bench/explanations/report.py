"""Gathers the outcomes, and prints them."""

from collections import Counter, defaultdict

from explanation import Explanation, Outcome
from faults import Fault, Kind


class Report:
    def __init__(self) -> None:
        self.count = 0
        self.sound: list[Explanation] = []
        self.sentences: Counter[str] = Counter()
        self.opinions: Counter[str] = Counter()
        self.kinds: Counter[Kind] = Counter()
        self.failures: defaultdict[str, list[tuple[Explanation, Fault]]] = defaultdict(list)

    def add(self, explanation: Explanation, outcome: Outcome) -> None:
        self.count += 1
        self.sentences.update(outcome.sentences)
        self.opinions.update(opinion.words for opinion in outcome.opinions)
        if not outcome.faults:
            self.sound.append(explanation)
        for name, fault in outcome.faults:
            self.kinds[fault.kind] += 1
            self.failures[f"{fault.kind.value}: {name}: {fault.reason}"].append(
                (explanation, fault)
            )

    def print_failures(self, limit: int | None) -> None:
        for title, failures in sorted(self.failures.items()):
            print(f"\n{title} ({len(failures)})")
            for explanation, fault in sorted(failures, key=lambda f: len(f[0].moves))[:limit]:
                record = explanation.record
                print(f"  after {''.join(explanation.moves) or 'no move'}\n    {record['text']}")
                fields = (
                    f"{key}: {' '.join(record[key])}" for key in ("line", "better_line", "squares")
                )
                print("    " + "; ".join(fields))
                if fault.detail:
                    print(f"    found: {fault.detail}")

    def print_totals(self) -> None:
        for title, counts in (("Sentences", self.sentences), ("Judgements", self.opinions)):
            print(f"\n{title}")
            for name, count in counts.most_common():
                print(f"  {count:5} {name}")
        print(f"\n{self.count} explanations, {self.count - len(self.sound)} with a failure")
        for kind in Kind:
            print(f"  {self.kinds[kind]:5} {kind.value}")
