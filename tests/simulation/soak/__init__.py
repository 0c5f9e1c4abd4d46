"""The seeds' workload and judge, on real Ray and under real signals."""
