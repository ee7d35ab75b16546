"""GRENADE!"""
