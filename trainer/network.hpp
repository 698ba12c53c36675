// A network of two hidden layers, trained with Adam.
#pragma once
#include <cstdio>

#include "table.hpp"

template <int IN, int OUT> struct Layer {
  using Matrix = float[IN + 1][OUT]; // the last row is the bias
  alignas(64) Matrix weights{}, gradient{}, momentum{}, variance{};

  explicit Layer(float gain) {
    for (int i = 0; i < IN; i++)
      for (float &weight : weights[i])
        weight = gain * uniform(-1, 1) * std::sqrt(6.f / IN);
  }

  void forward(const float *in, float *out, bool rectify) const {
    float sums[OUT];
    std::copy_n(weights[IN], OUT, sums);
    for (int i = 0; i < IN; i++)
      for (int o = 0; o < OUT; o++)
        sums[o] += in[i] * weights[i][o];
    for (int o = 0; o < OUT; o++)
      out[o] = rectify ? std::max(sums[o], 0.f) : sums[o];
  }

  void backward(const float *in, const float *wanted, float *wanted_in) {
    float change[OUT];
    std::copy_n(wanted, OUT, change);
    for (int o = 0; o < OUT; o++)
      gradient[IN][o] += change[o];
    int active[IN], count = 0;
    for (int i = 0; i < IN; i++)
      active[count] = i, count += in[i] != 0;
    for (int n = 0; n < count; n++) {
      int i = active[n];
      for (int o = 0; o < OUT; o++)
        gradient[i][o] += in[i] * change[o];
      if (wanted_in)
        wanted_in[i] = std::inner_product(change, change + OUT, weights[i], 0.f);
    }
  }

  void step(float rate) {
    for (int i = 0; i <= IN; i++)
      for (int o = 0; o < OUT; o++) {
        float &g = gradient[i][o], &m = momentum[i][o], &v = variance[i][o];
        m += 0.1f * (g - m), v += 0.005f * (g * g - v), g = 0;
        weights[i][o] += rate * (m / (std::sqrt(v) + 1e-3f) - 0.01f * weights[i][o]);
      }
  }

  // As Python: a line for each neuron, in thousandths, the bias last.
  void print(FILE *file) const {
    std::fputs("    (\n", file);
    for (int o = 0; o < OUT; o++)
      for (int i = 0; i <= IN; i++)
        std::fprintf(file, "%s%ld%s", i ? "" : "        (", std::lround(1000 * weights[i][o]),
                     i < IN ? "," : "),\n");
    std::fputs("    ),\n", file);
  }
};

template <int IN, int OUT> struct Network {
  static constexpr int WIDE = 64, NARROW = 32;
  Layer<IN, WIDE> first{1};
  Layer<WIDE, NARROW> second{1};
  Layer<NARROW, OUT> last{0.05};

  struct Pass {
    float in[IN], wide[WIDE], narrow[NARROW], out[OUT];
  };

  void forward(const float *in, Pass &pass) const {
    std::copy_n(in, IN, pass.in);
    first.forward(pass.in, pass.wide, true);
    second.forward(pass.wide, pass.narrow, true);
    last.forward(pass.narrow, pass.out, false);
  }

  // Add to the gradient that moves the outputs by `wanted`.
  void backward(const Pass &pass, const float *wanted) {
    float narrow[NARROW]{}, wide[WIDE]{};
    last.backward(pass.narrow, wanted, narrow);
    second.backward(pass.wide, narrow, wide);
    first.backward(pass.in, wide, nullptr);
  }

  void step(float rate) { first.step(rate), second.step(rate), last.step(rate); }

  void print(FILE *file, const char *name) const {
    std::fprintf(file, "\n%s: tuple[tuple[tuple[int, ...], ...], ...] = (\n", name);
    first.print(file), second.print(file), last.print(file);
    std::fputs(")\n", file);
  }
};
