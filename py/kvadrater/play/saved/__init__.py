"""Games that outlive their tab."""
