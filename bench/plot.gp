# Draws each case of the survey, by family:
#     lblas-bench --survey --csv >survey.csv && gnuplot bench/plot.gp >docs/survey.svg
families = "vector dense-2 gemm rank-k symv symm reduction trsm trmm solve-2 packed trmv rank-k-tall banded"
place(name) = (found = NaN, sum [i = 1:words(families)] (found = word(families, i) eq name ? i : found, 0), found)

set terminal svg size 860,420 font "sans,12" background "white"
set datafile separator ","
set logscale y
set xrange [0.4:words(families) + 0.6]
set yrange [0.7:10000]
set ylabel "speed-up over cuBLAS"
set xtics () rotate by -35 scale 0
set for [i = 1:words(families)] xtics add (word(families, i) i)
set grid ytics
unset key
plot 1 linecolor "black", \
    "survey.csv" skip 1 using (place(strcol(1)) + (rand(0) - 0.5) / 2):5 pointtype 7 pointsize 0.3 linecolor "#1f66b4"
