"""From findings to a conclusion: candidates, the matrix, selection and questions."""
