{source: [project], sample_size: 1, bias: x, bias_en: x, elements: {}}
