"""Scripts that the build runs in Pyodide under Node: only the browser's Python makes its bytecode.

Each starts in a scratch folder that holds its input, and leaves its output there.
"""
