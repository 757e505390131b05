"""What making a contract's PDF costs, by its number of lines.

.venv/bin/python -m tests.benchmarks.contracts [LINES ...]
"""

import os
import resource
import sys

import django


def main(counts):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from modules.file_templates import rendering, samples
    from modules.file_templates.facts import SAMPLE_CODES, ContractKind
    from modules.file_templates.models import FileTemplate
    from tests.support.documents import pages_of

    kind, spent = ContractKind.PREPAID_GOODS, 0
    # From the smallest, since the peak of memory is that of all workers so far.
    for count in sorted(counts):
        facts = samples.example(kind)
        facts["lines"] = [facts["lines"][index % 3] | {"no": str(index + 1)} for index in range(count)]
        pdf = rendering.to_pdf(FileTemplate(kind=kind, sample=SAMPLE_CODES[kind]), facts)
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds, spent = usage.ru_utime + usage.ru_stime - spent, usage.ru_utime + usage.ru_stime
        made = f"{len(pages_of(pdf))} pages, {len(pdf) // 1000} kB"
        print(f"{count} lines: {made}, {seconds:.1f} CPU seconds, {usage.ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main([int(count) for count in sys.argv[1:]] or [3, 200, 5000])
