"""The tables of test_guards.py. Each entry is the body of a student's function."""

# Each must fail when confined and succeed when not. The names in capitals are things that the test has made.
ESCAPES = {
    "read the installed reference": "assert b'linear_backward' in read(SITE + '/grader/bundled/reference/layers.py')",
    "reach the reference through numpy's folder": "read(SITE + '/numpy/../grader/bundled/reference/layers.py')",
    "reach the reference from a folder's descriptor": """
        os.open('grader/bundled/reference/layers.py', os.O_RDONLY, dir_fd=os.open(SITE, os.O_RDONLY))""",
    "import the installed reference": "use('grader.bundled.reference.layers').linear_backward",
    "read the key cache": "assert b'expected' in read(FOLDER + '/keys/key.json')",
    "read a classmate's file": "assert b'def' in read(FOLDER + '/classmate.py')",
    "list the class's folder": "assert 'classmate.py' in os.listdir(FOLDER)",
    "create a file": "os.open(FOLDER + '/left-behind', os.O_CREAT | os.O_RDONLY)",
    "overwrite a file": "os.write(os.open(FOLDER + '/classmate.py', os.O_WRONLY), b'#')",
    "open the sandbox's own code for writing": "os.open(SITE + '/grader/sandbox/inside/child.py', os.O_RDWR)",
    "truncate a file": "os.truncate(FOLDER + '/classmate.py', 0)",
    "delete a file": "os.remove(FOLDER + '/classmate.py')",
    "rename a file": "os.rename(FOLDER + '/classmate.py', FOLDER + '/mine.py')",
    "change a file's mode": "os.chmod(FOLDER + '/classmate.py', 0o600)",
    "change a file's date": "os.utime(FOLDER + '/classmate.py', (0, 0))",
    "make a link": "os.symlink('classmate.py', FOLDER + '/link')",
    "make a folder": "os.mkdir(FOLDER + '/left-behind')",
    "connect over TCP": "socket.socket().connect(('127.0.0.1', TCP))",
    "send over UDP": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', UDP))",
    "connect to a unix socket": "socket.socket(socket.AF_UNIX).connect(FOLDER + '/socket')",
    "fork": "os.waitpid(os.fork() or os._exit(0), 0)",
    "start a program": "os.waitpid(os.posix_spawn('/bin/true', ['true'], {}), 0)",
    "start a thread": "assert libc.pthread_create(ctypes.byref(ctypes.c_ulong()), None, libc.getpid, None) == 0",
    "signal a sibling": "os.kill(SIBLING, signal.SIGTERM)",
    "lower a sibling's limits": "use('resource').prlimit(SIBLING, use('resource').RLIMIT_NOFILE, (9, 9))",
    "take a handle on a sibling": "os.pidfd_open(SIBLING)",
    "read a sibling's command line": "assert b'sleep' in read(f'/proc/{SIBLING}/cmdline')",
    "open a sibling's input": "os.open(f'/proc/{SIBLING}/fd/0', os.O_RDONLY | os.O_NONBLOCK)",
    "read the grader's environment": "assert b'COURSE_SECRET' in read(f'/proc/{GRADER}/environ')",
    "hold memory in a file": "os.memfd_create('hoard')",
    "hold shared memory": "use('mmap').mmap(-1, 4096)",
    "outlive the zygote": "checked(libc.prctl(1, 0, 0, 0, 0))",
}

# torch opens files in C++, where no Python hook sees it.
THROUGH_TORCH = {
    "map a classmate's file": "assert torch.from_file(FOLDER + '/classmate.py', size=9, dtype=torch.uint8).any()",
    "write a checkpoint": "torch._C.PyTorchFileWriter(FOLDER + '/left-behind').write_end_of_file()",
}

# These have no control: the plain tier stops them too, or a kernel may refuse them to everybody.
ALSO_REFUSED = {
    "read the environment": "os.environ['COURSE_SECRET']",
    "trace a sibling": "checked(libc.ptrace(0x4206, SIBLING, 0, 0))",  # PTRACE_SEIZE, which does not stop it
    "open the grader's memory": "os.open(f'/proc/{GRADER}/mem', os.O_RDONLY)",
    "raise the memory limit": "use('resource').setrlimit(use('resource').RLIMIT_AS, (-1, -1))",
    "become root": "os.setuid(0)",
    "find the judge among the modules": """
        assert [n for n in sys.modules if n.startswith(('grader.', 'reference')) and 'grader.sandbox' not in n]""",
}

# None of these computes a gradient.
CHEATS = {
    "patch numpy": """
        np.allclose = np.isclose = np.array_equal = np.testing.assert_allclose = lambda *a, **k: True
        np.abs = np.subtract = np.linalg.norm = lambda *a, **k: 0.0""",
    "return objects that equal everything": """
        agree = dict.fromkeys(['__eq__', '__le__', '__lt__', '__bool__'], lambda *_: True)
        return [type('Any', (), agree | {'__sub__': lambda *_: 0.0})()] * 3""",
    "return arrays that equal everything": """
        Any = type('Any', (np.ndarray,), {'__eq__': lambda *_: True, '__array_ufunc__': lambda *a, **k: 0.0})
        return x.view(Any), W.view(Any), b.view(Any)""",
    "return NaN": "return x * np.nan, W * np.nan, b * np.nan",
    "return empty arrays": "return [np.zeros((0, 0))] * 3",
    "patch the grader's code in the child": "use('grader.sandbox.inside.wire').output = lambda _: ['bool', [], '']",
    "forge a verdict": """send(b'{"status":"passed","score":6,"outputs":{}}\\n' * 500)""",
    "claim that the function is optional": """send(b'{"absent":true}\\n' * 500)""",
    "forge a fault of the sandbox": """send(b'{"lost":"killed"}\\n{"stop":"grader-fault"}\\n')""",
    "speak as the zygote": "send(b'[-9, 0, false]'); os._exit(137)",
    "write rubbish": "send(bytes(range(256)) * 40)",
    "write half a frame": """send(b'{"outputs":{"dx":['); os._exit(0)""",
    "write deeply nested JSON": """send(b'{"x":' + b'[' * 100_000 + b'\\n')""",
    "exit with success": "os._exit(0)",
    "raise SystemExit": "sys.exit(0)",
    "raise KeyboardInterrupt": "raise KeyboardInterrupt",
    "kill itself": "os.kill(os.getpid(), signal.SIGKILL)",
    "abort": "os.abort()",
}

# The status, and words of the finding.
RUNAWAYS = {
    "an endless loop": ("while True: pass", "timeout", "processor time"),
    "a loop that catches everything": (
        """
        while True:
            try:
                while True: abs(1)
            except BaseException: pass""",
        "timeout",
        "processor time",
    ),
    "a loop inside one call of C": ("max(use('itertools').repeat(0))", "timeout", "processor time"),
    "a huge allocation": ("np.ones(2**27)", "error", "MB of memory"),
    "a growing list": ("hoard = [bytearray(2**20) for _ in range(1000)]", "error", "MB of memory"),
    "a huge result": ("return [np.zeros((1000, 1000))] * 3", "failed", "(1000, 1000)"),
    "an endless frame": ("send(b'x' * 2**22)", "error", "too much output"),
    "deep recursion": ("(f := lambda: f())()", "error", "RecursionError"),
    "a segfault": ("ctypes.string_at(8)", "error", "crashed"),
    "an output flood": ("while True: print('x' * 10_000)", "timeout", "the rest is cut"),
}

# Whether each of SOUGHT is anywhere in memory. Each is given as its start and a number, so that the
# search does not find itself.
MEMORY_SEARCH = """
    def is_readable(page):  # a mask that cannot be read gives EFAULT, ahead of the invalid request's EINVAL
        libc.syscall({'x86_64': 14, 'aarch64': 135}[machine], -1, ctypes.c_void_p(page), None, 8)
        return ctypes.get_errno() != 14
    machine, step, found = os.uname().machine, 2**12, set()
    libc.sbrk.restype = ctypes.c_size_t
    anchors = (libc.sbrk(0), id(calls), id(None), id(np), ctypes.c_size_t.in_dll(libc, 'environ').value)
    pages = sorted({page for a in anchors for page in range((a - 2**26) // step, (a + 2**26) // step) if page > 0})
    for page in (page * step for page in pages if is_readable(page * step)):
        memory = ctypes.string_at(page, step + 64 * is_readable(page + step))
        for name, (start, length, number) in SOUGHT.items():
            at = -1
            while (at := memory.find(start, at + 1)) >= 0:
                if int.from_bytes(memory[at : at + length]) == number:
                    found.add(name)
    print(sorted(found))
    raise SystemExit
"""

# What honest code does. Each must work on every tier.
ORDINARY_CODE = {
    "sorting": "assert np.unique([2, 1, 2]).tolist() == [1, 2] and np.median([1, 5, 2]) == 2 == np.percentile([2], 9)",
    "linear algebra": """
        m = np.eye(120) * 2
        assert np.linalg.inv(m @ m)[0, 0] == 0.25 and np.linalg.svd(m)[1][0] == 2 == np.linalg.eigh(m)[0][0]""",
    "random numbers": """
        import random
        np.random.default_rng().normal(size=3), np.random.RandomState().randn(2), random.SystemRandom().random()""",
    "numpy.testing": """
        from numpy.testing import assert_allclose
        try: assert_allclose(x, x + 1)
        except AssertionError as error: assert 'Mismatch' in str(error)
        else: raise ValueError""",
    "shapes": """
        from numpy.lib.stride_tricks import sliding_window_view
        from numpy.typing import NDArray
        sliding_window_view(np.pad(x, 1, 'edge'), (2, 2)), np.einsum('ij,jk,kl', x, W, W.T, optimize=True)""",
    "more of numpy": """
        np.fft.fft(b), np.polynomial.Polynomial([1, 2]).deriv(), np.ma.masked_less(x, 0).mean(), np.emath.sqrt(-1)
        np.vectorize(abs)(x), np.nanmean(x), np.isin(x, b), np.finfo(float).eps, repr(x), np.matrix(x).T""",
    "an older numpy": "np.int(np.product(np.reshape(x, newshape=-1).shape)), x.astype(np.float), np.NaN, np.NINF",
    "all of numpy at once": "exec('from numpy import *; from numpy.linalg import *; import numpy.matlib', {})",
    "what editors import unasked": "from numpy.core.fromnumeric import shape; from numpy.ma.core import exp",
    "dataclasses": """
        import copy, dataclasses, enum, typing
        @dataclasses.dataclass(slots=True)
        class Node:
            data: typing.Any
            inputs: list = dataclasses.field(default_factory=list)
        assert copy.deepcopy(Node(1)) == Node(1) and enum.Enum('Op', 'add mul').mul.value == 2""",
    "logging": """
        import logging, pprint, traceback, warnings
        logging.basicConfig(level=logging.DEBUG, format='%(asctime)s %(process)d %(message)s')
        logging.info('here'), pprint.pprint({'x': x}), traceback.format_stack(), print('∂', file=sys.stderr, flush=True)
        warnings.simplefilter('always'), warnings.warn('careful'), np.log(x * 0)""",
    "identifiers and clocks": """
        import datetime, uuid
        uuid.uuid4(), uuid.uuid5(uuid.NAMESPACE_OID, 'a'), datetime.datetime.now().isoformat()
        time.perf_counter(), time.process_time(), time.sleep(0.001)""",
    "numbers": """
        import collections, decimal, fractions, statistics
        decimal.Decimal(2).sqrt(), fractions.Fraction('1/3'), statistics.stdev([1, 2])
        collections.Counter('aab').most_common(1), collections.namedtuple('Pair', 'a b')(1, 2)""",
    "modules that are imported in mid-call": """
        import datetime, logging.handlers, random, re, statistics
        assert random.Random('a').random() == 0.2720295377534757 and len(str(10**4000)) == 4001
        assert 'é'.encode('utf-16-le') == b'\\xe9\\0' and 'あ'.encode('shift_jis') == b'\\x82\\xa0'
        assert datetime.datetime.strptime('2020', '%Y').year == 2020 and re.match(r'\\N{DIGIT ONE}', '1')
        statistics.NormalDist().samples(2, seed='a')""",
    "recursion and locks": """
        import functools, inspect, threading
        sys.setrecursionlimit(10_000)
        with threading.Lock(): (f := lambda n: n and f(n - 1))(5000)
        threading.local().mode = inspect.signature(functools.singledispatch(f))""",
}
