"""The real matplotlib, on stand-ins for its compiled parts and a back end of ours."""
